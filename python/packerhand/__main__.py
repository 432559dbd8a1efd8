"""`python -m packerhand` is the `packer` command."""

from packerhand.cli.main import main

if __name__ == "__main__":
    main()
