"""Spreads a survey over a Dask cluster, and prints it as CSV.

    python dask_survey.py 1..2000 --rule knight --workers 8
    python dask_survey.py 1..2000 --rule knight --scheduler ADDRESS

Every worker needs xorboard installed.
"""

import argparse
import sys

import pandas as pd
from dask.distributed import Client

import xorboard as xb


def survey_shard(index, shards, sizes, **keywords):
    # Dask already gives each core a task, so each takes one core's share of the machine.
    machine = xb.info()
    share = {"threads": 1, "memory_limit": machine.memory_limit // machine.threads}
    return pd.DataFrame(xb.survey(sizes, shard=(index, shards), **share | keywords))


def survey_on(client, sizes, shards, **keywords):
    """The table that xb.survey(sizes, **keywords) gives, as a DataFrame."""
    parts = client.map(survey_shard, range(shards), shards=shards, sizes=sizes, **keywords)
    return pd.concat(client.gather(parts)).sort_values(["rows", "cols"], ignore_index=True)


def main():
    parser = argparse.ArgumentParser(description="Spreads a survey over a Dask cluster.")
    parser.add_argument("sizes", help="such as 1..1000 or 1..100x1..100")
    parser.add_argument("--rule", default="plus")
    parser.add_argument("--shards", type=int, default=16, help="a few for each core")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", help="the address of a running cluster")
    where.add_argument("--workers", type=int, help="processes on this machine; default: one a core")
    args = parser.parse_args()

    if args.scheduler:
        client = Client(args.scheduler)
    else:
        client = Client(
            n_workers=args.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        )
    with client:
        print(f"{len(client.nthreads())} workers", file=sys.stderr)
        table = survey_on(client, args.sizes, args.shards, rule=args.rule)
    table.to_csv(sys.stdout, index=False)


if __name__ == "__main__":
    main()
