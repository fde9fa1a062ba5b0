"""A class for each page: what it has open or picked, and how it is rendered."""
