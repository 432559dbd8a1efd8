"""Input size limits, which bound the time and memory used by parsing."""

MAX_BOXES = 1_000_000
MAX_TYPES = 10_000  # box types, and container types, per job
MAX_TYPE_PAIRS = 2_000_000  # box types times container types, in one search
MAX_TEXT_LENGTH = 1_000  # of an id or a description
MAX_OBSTACLES = 100  # in one container
MAX_RATES = 200  # in `shipping`
MAX_JOBS = 200_000  # in one list that is split with --by
MAX_BYTES = 50_000_000  # of a file, and of a workbook once unzipped
MAX_NESTING = 20  # levels in JSON or YAML
MAX_FIELDS = 1_000  # of one object in JSON or YAML
MAX_VALUES = 1_000_000  # in JSON or YAML, with every alias expanded
MAX_ROWS = 2_000_000  # of a packing list in text
MAX_OTHER_ROWS = 50_000  # of a packing list that are not cargo: notes, totals and repeated headers
MAX_COLUMNS = 256  # parsed per packing list
MAX_CELLS = 4_000_000  # that the sheets of a workbook span, from A1 to their last filled cell
