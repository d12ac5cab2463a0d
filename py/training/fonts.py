"""The open fonts that the model learns from, and those kept back to measure it on."""

import subprocess
from pathlib import Path

FOLDER = Path(__file__).parents[2] / ".cache" / "fonts"
VERSION = "5.3.0"
WEIGHTS = (300, 400, 500, 700, 900)

TRAINING = """
    abeezee aileron alegreya-sans archivo-black archivo-narrow arimo asap atkinson-hyperlegible
    b612 barlow barlow-condensed cabin cantarell carlito catamaran clear-sans dejavu-sans dm-sans
    exo-2 fira-sans ibm-plex-sans inter josefin-sans jost kanit karla lato league-spartan lexend
    libre-franklin merriweather-sans metropolis montserrat open-sans overpass oxygen play poppins
    pt-sans questrial raleway roboto roboto-condensed rubik russo-one saira signika source-sans-3
    space-grotesk titillium-web ubuntu work-sans
    anton bebas-neue fjalla-one oswald teko yanone-kaffeesatz
    baloo-2 comfortaa dosis fredoka lilita-one luckiest-guy nunito passion-one paytone-one
    quicksand sniglet titan-one
    architects-daughter balsamiq-sans chewy comic-neue comic-relief patrick-hand short-stack
    alfa-slab-one arvo bitter bree-serif caladea crimson-text eb-garamond gelasio
    libre-baskerville merriweather noto-serif old-standard-tt playfair-display roboto-slab
    rokkitt tinos vollkorn
    anonymous-pro courier-prime cousine dejavu-mono fira-mono ibm-plex-mono inconsolata
    jetbrains-mono roboto-mono source-code-pro space-mono special-elite ubuntu-mono
    cutive cutive-mono dotgothic16 jersey-15 jersey-20 pixelify-sans press-start-2p share-tech-mono
    vt323
"""
DICE = """
    aileron archivo-black arimo asap barlow cabin carlito clear-sans dejavu-sans dm-sans fira-sans
    ibm-plex-sans inter jost lato libre-franklin metropolis montserrat nunito open-sans overpass
    poppins pt-sans roboto rubik source-sans-3 work-sans arimo arimo arimo inter inter roboto
    roboto-slab tinos
"""
"""Those of the training families that are like the type on dice, the likest more than once."""
UNSEEN = """
    albert-sans chivo figtree hind manrope maven-pro mulish outfit red-hat-text sarabun sora
    antonio encode-sans-condensed
    grandstander itim rowdies varela-round
    aleo domine literata lora pt-serif zilla-slab
    dm-mono pt-mono spline-sans-mono
"""


def font_files(families: str) -> list[list[Path]]:
    """The upright weights of each family. The first call fetches them with npm."""
    packages = FOLDER / "node_modules" / "@fontsource"
    if not all((packages / family).exists() for family in families.split()):
        FOLDER.mkdir(parents=True, exist_ok=True)
        names = [f"@fontsource/{family}@{VERSION}" for family in (TRAINING + UNSEEN).split()]
        subprocess.run(["npm", "install", "--prefix", str(FOLDER), *names], check=True)
    return [_weights(packages / family) for family in families.split()]


def _weights(package: Path) -> list[Path]:
    paths = [package / "files" / f"{package.name}-latin-{weight}-normal.woff" for weight in WEIGHTS]
    return [path for path in paths if path.exists()]
