"""Problems that a learner follows although they are not installed."""
