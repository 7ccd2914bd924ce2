# Read by `jupyter-book build .`. `r2book build` takes `parse` and `sphinx.extra_extensions`
# from here too, and builds each language on its own.
title: R²
author: r2book
copyright: "2027"
only_build_toc_files: true # so neither the teacher's guide nor notes beside a page are published

execute:
  execute_notebooks: auto
  timeout: 300
  raise_on_error: true

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath]

html:
  use_multitoc_numbering: false

sphinx:
  extra_extensions: [r2book.publishing.extension]
  config:
    include_patterns: ["book/**"]
    html_copy_source: false
    smartquotes: false
    nb_merge_streams: true
    html_context: {default_mode: auto}
    html_theme_options:
      navbar_persistent: []
      use_download_button: false
      footer_content_items: []
    nb_custom_formats:
      .md: r2book.publishing.stock.read_page
