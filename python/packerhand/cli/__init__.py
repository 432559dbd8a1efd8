"""The `packer` command."""
