/** The picture beside the board that was read from it. */

export const PicturePanel = () => null;

/** Opens the panel. It stands beside the list's name, above the words. */
export const PictureButton = () => null;
