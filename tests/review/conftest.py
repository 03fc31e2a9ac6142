from tests.review.reviewing import few_trials

__all__ = ["few_trials"]
