"""What `import dealhouse` offers. docs/api.md is its manual."""
