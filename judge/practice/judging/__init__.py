"""Having code judged: Submit, Run, Stress and Compare."""
