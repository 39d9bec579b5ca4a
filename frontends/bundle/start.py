"""Where the built program begins."""

import multiprocessing

from frontends.cli.launch import main_with_no_console

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a worker is this same program, started again
    main_with_no_console()
