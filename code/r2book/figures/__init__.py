"""The code that draws the chapters' figures and prints their tables: a module for each page.

A cell imports a function from here and calls it with the page's data and labels. The build puts
the function's source in place of that import, so readers of every edition see it. That is why it
holds no words: a remark goes above a function, where it is not copied, and not in a docstring.
"""
