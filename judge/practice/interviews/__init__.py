"""Mock interviews: picking problems, the clock, and the debrief."""
