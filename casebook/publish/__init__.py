"""What writes files or starts programs: the site, exam papers, the schema and the launcher."""
