"""Tasks for the page's saved data: shipments with their plans and links, and the catalogue."""
