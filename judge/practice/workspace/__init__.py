"""What a learner types and has drawn: drafts, notes, own cases and diffs."""
