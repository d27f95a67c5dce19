"""Splicebuster (Cozzolino, Poggi and Verdoliva, WIFS 2015)."""
