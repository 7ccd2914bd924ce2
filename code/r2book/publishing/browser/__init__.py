"""The modules that run in the reader's browser, when Run or Check is pressed."""
