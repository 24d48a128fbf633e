"""The course as a web site that needs only a browser."""
