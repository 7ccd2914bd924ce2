# Front matter, then numbered chapters, then appendices. The other languages have the same pages.
format: jb-book
root: book/index
parts:
  - caption: Tiếng Việt
    chapters:
      - file: book/vi/preface
  - caption: Các chương
    numbered: 2
    chapters:
      - file: book/vi/errors
      - file: book/vi/least-squares
      - file: book/vi/r-squared
      - file: book/vi/scikit-learn
      - file: book/vi/negative-r2
      - file: book/vi/overfitting
      - file: book/vi/adjusted-r2
      - file: book/vi/diagnostics
      - file: book/vi/interpretation
      - file: book/vi/california
      - file: book/vi/cross-validation
      - file: book/vi/multiple-regression
      - file: book/vi/regression-table
      - file: book/vi/other-r2
      - file: book/vi/uncertainty
  - caption: Phụ lục
    chapters:
      - file: book/vi/own-data
      - file: book/vi/formulas
      - file: book/vi/same-name
      - file: book/vi/library
      - file: book/vi/glossary
      - file: book/vi/bibliography
      - file: book/vi/credits
