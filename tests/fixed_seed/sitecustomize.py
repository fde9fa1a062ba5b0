"""Python runs this first in each process that a test starts, so that none plays by luck."""

import secrets

secrets.randbelow = lambda above: 20_260_101 % above
