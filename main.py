"""Starts Tilefront from a checkout: `python main.py` is `tilefront`."""

import sys

if __name__ == "__main__":
    try:
        from game.cli import main

        sys.exit(main())
    except ModuleNotFoundError as error:
        sys.exit(f'Tilefront needs "{error.name}". In the folder of main.py, run: pip install -e .')
    except KeyboardInterrupt:
        sys.exit(130)
