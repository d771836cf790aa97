"""These activities are the lessons, and the pages that lead from one lesson to another."""
