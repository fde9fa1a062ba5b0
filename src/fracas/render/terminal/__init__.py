"""Results as Rich renderables. All text goes in as `Text`, never as markup."""
