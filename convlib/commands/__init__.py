"""The commands of the command line. Each module offers its click command as `command`."""
