"""The Discord side of Tokenbag."""

import engine  # noqa: F401  (its forwarding table covers this package too)
