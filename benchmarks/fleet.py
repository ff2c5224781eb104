"""200 sites lose their broker, gather events, and all come back at once. The broker then restarts mid-way."""

import argparse
import tempfile
from pathlib import Path

from support.simulated_fleet import KEEPS_ALL, reconnect_fleet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sites", type=int, default=200)
    parser.add_argument("--events", type=int, default=101, help="for each site; made odd")
    parser.add_argument("--stock-broker", action="store_true", help=f"without {KEEPS_ALL}")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        settings = "" if options.stock_broker else KEEPS_ALL
        got = reconnect_fleet(
            Path(folder), options.sites, options.events | 1, restart_again=True, broker_settings=settings
        )
    print(f"{got.committed} events: {got.lost} lost, {got.repeated} repeated under the same id")
    print(f"{got.sites_out_of_order}/{options.sites} sites out of order")
    print(f"{got.sites_with_right_state}/{options.sites} sites with the right alarm state")
    print(f"all online {got.online_s:.1f} s after the broker's return, all delivered {got.delivered_s:.1f} s")


if __name__ == "__main__":
    main()
