"""Exams: a question paper, an answer key and a Moodle quiz."""
