"""5e, by the SRD 5.1."""
