"""Python runs this as a test's server starts, and each of its workers: pages ask for no seed."""

import secrets

secrets.randbelow = lambda above: 20_260_101 % above
