"""A stand-in for the review's process, for tests of the screen."""

from tests.review.reviewing import review_near


def instant_job(position):
    """A kind of job that reviews the decisions near `position` as it is made."""

    class InstantJob:
        running, percent, failure = False, 100, None

        def __init__(self, match, seat):
            self.review = review_near(match, position)

        def cancel(self):
            pass

    return InstantJob
