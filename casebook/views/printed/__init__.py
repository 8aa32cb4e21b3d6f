"""Pages to print and write on: the write-up for an appeal, and the poll."""
