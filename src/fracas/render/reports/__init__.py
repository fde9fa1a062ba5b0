"""What the lab has found, put once into words and rows, and then as text, HTML or CSV."""
