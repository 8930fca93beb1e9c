"""Many evenings: old score sheets and standings."""
