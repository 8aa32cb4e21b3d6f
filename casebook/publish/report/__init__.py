"""The report on a class, from the records that its learners send."""
