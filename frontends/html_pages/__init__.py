"""Pages of HTML that need no network, and their templates."""
