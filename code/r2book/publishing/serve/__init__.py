"""``r2book serve``: the site on loopback, shown anew in the browser at each save."""
