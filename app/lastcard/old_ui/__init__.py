"""The full-screen game. The only importer of Textual."""
