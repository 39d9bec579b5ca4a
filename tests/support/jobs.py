"""Work for other processes. Each imports this module, so it imports nothing that is slow."""

import os
import time
from dataclasses import dataclass


@dataclass
class Nap:
    seconds: float
    size: int = 1

    def run(self):
        if self.seconds < 0:
            os._exit(1)
        time.sleep(self.seconds)
        return self.seconds, os.getpid()


def coin(view, rng):
    return rng.choice([True, False, False])
