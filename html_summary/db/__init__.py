"""The cached columns: their stored format, their SQL, and refreshing them."""
