"""One class's homework as the teacher sees it. The homework page and the desk both show this panel."""
