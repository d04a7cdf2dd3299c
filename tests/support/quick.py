"""`pytest --quick`: the quickest tests of every file, about a minute's worth on two cores.

Each file gets an equal share of the time. Every run notes in pytest's cache how long its tests
took, so nothing is marked by hand, and a quick run takes as long however the suite grows.
"""

from collections import Counter, defaultdict

SECONDS = 70  # for all the files together, on one core
CACHE_KEY = "printkit/seconds"
# Tests share what these fixtures make, so the time of one says little about running it alone.
COSTLY_FIXTURES = {"browser", "printed"}

_seconds_now = Counter()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="run the quickest tests of every file")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        return
    seconds = config.cache.get(CACHE_KEY, {})
    by_file = defaultdict(list)
    for test in items:
        if COSTLY_FIXTURES.isdisjoint(test.fixturenames):
            by_file[test.path].append(test)
    chosen = set()
    for tests in by_file.values():
        chosen.update(_quickest(tests, seconds, SECONDS / len(by_file)))
    config.hook.pytest_deselected(items=[test for test in items if test not in chosen])
    items[:] = [test for test in items if test in chosen]


def _quickest(tests, seconds, share):
    """As many as fit in the share. One that has never run is taken to need over half of it."""
    costs = {test: seconds.get(test.nodeid, 0.6 * share) for test in tests}
    for test in sorted(tests, key=costs.get):
        share -= costs[test]
        if share < 0:
            return
        yield test


def pytest_runtest_logreport(report):
    _seconds_now[report.nodeid] += report.duration


def pytest_sessionfinish(session):
    # xdist's workers report to the main process, which alone writes.
    config = session.config
    if hasattr(config, "cache") and not hasattr(config, "workerinput"):
        config.cache.set(CACHE_KEY, config.cache.get(CACHE_KEY, {}) | _seconds_now)
