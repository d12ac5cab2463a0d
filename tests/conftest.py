from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# Hypothesis also draws on the literals of whatever modules happen to be loaded, so a seed alone
# would give other examples in another order of tests.
providers._get_local_constants = providers.Constants

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
