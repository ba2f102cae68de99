"""Export and import. These take a `Store` rather than a `School`, since the commands that use
them must start no sandbox and take over no running server's submissions.
"""

from judge.practice.reports.table import study_table
from judge.practice.transfer.document import MAX_RECORD_BYTES, RecordFile
from judge.practice.transfer.merging import Imported, merge
from judge.practice.transfer.reading import TOO_LARGE, read_record
from judge.practice.transfer.writing import write_record

__all__ = [
    "MAX_RECORD_BYTES",
    "TOO_LARGE",
    "Imported",
    "RecordFile",
    "merge",
    "read_record",
    "study_table",
    "write_record",
]
