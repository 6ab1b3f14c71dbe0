"""Makes the records from which a general extractor learns; see docs/internals/recipe.md."""
