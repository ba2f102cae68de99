"""What a learner does. Pages, the API and the command line all come through here.

Each activity is a module of plain functions: `from judge.practice import submissions`. They
return the dataclasses of `views` and raise those of `errors`. A `learner` is an id (str).

school
    School.open(settings, clock=utc_now) -> School      a context manager
        .settings .catalog .grader .local_learner .zone .clock() .health() -> Health .close()
problems
    list_problems(school, learner) -> tuple[ProblemRow, ...]
    get_problem(school, learner, slug, plan="") -> ProblemView
    get_study(school, learner, slug) -> Study
    overview(school, learner) -> Overview
listing
    list_page(school, learner, filters, page=1) -> Listing
plans
    list_plans(school, learner) -> PlanList
languages
    list_languages(school) -> tuple[LanguageView, ...]
    warm_up(school, language) -> LanguageView
runs
    run(school, learner, slug, language, source, cases=None) -> RunResult
submissions
    submit(school, learner, slug, language, source, key=None, wait=0) -> Submission
    get_submission(school, learner, submission_id, wait=0) -> Submission
    list_submissions(school, learner, slug, before=None, limit=20) -> SubmissionPage
    cancel(school, learner, submission_id) -> Submission
hints
    reveal_hint(school, learner, slug, number) -> Hint
editorials
    get_editorial(school, learner, slug) -> Editorial       records nothing
    read_editorial(school, learner, slug) -> Editorial      records the reading
rounds
    mark_solved(school, learner, slug) -> Study
    unmark_solved(school, learner, slug) -> Study
    start_recall(school, learner, slug) -> Study            starts or resumes
    give_up_recall(school, learner, slug) -> Study
drafts
    get_draft(school, learner, slug, language) -> Draft
    save_draft(school, learner, slug, language, source, revision) -> Draft
    get_cases(school, learner, slug) -> SavedCases
    save_cases(school, learner, slug, cases) -> SavedCases
"""
