"""Teaching: study and table modes, the drill, marking, the chart and the index."""
