"""What is asked: the schema of each kind of question, and the answer keys made from it.

``exercises`` loads an exercise, whose code ``folder`` runs. Its kinds of question are ``function``,
``variable``, ``choice`` and ``written``. From it, ``answer_key`` makes what marks an answer and
``handout`` what a student reads. ``bank`` has the quizzes and problems.
"""
