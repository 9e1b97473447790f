"""The hint for each goal: what to ask the solver, and what to say of its answer."""

from dataclasses import replace
from typing import NamedTuple

from game.coach.advice import Advice, Tone, undecided
from game.coach.lesson_judge import LessonJudge
from game.coach.method_plan import plan_for
from game.model.goals import AtPar, Backwards, Goal, Stranding
from game.model.round import Round
from game.text.translation import later, plural, tr
from solver.background.client import SolverClient
from solver.background.messages import (
    BestFound,
    FewestMoves,
    FewestPegs,
    MostPegs,
    Planned,
    Question,
)
from solver.board import position_after, positions_along
from solver.plans import Plan, StepKind
from solver.problem import Problem, Solution, Verdict

_LONGEST_BLOCK = 6
BLOCK_TITLES = {
    StepKind.THREE: later("Clear these three"),
    StepKind.SIX: later("Clear these six"),
    StepKind.ELL: later("Clear this L"),
}


class Hint(NamedTuple):
    advice: Advice | None
    """None until the question has been answered, or has proved slow."""
    questions: tuple[Question, ...] = ()


def hint_for(goal: Goal, solver: SolverClient, round_: Round) -> Hint:
    now = round_.now
    match goal:
        case AtPar():
            return _to_par(goal, solver, round_) or _to_the_target(goal, solver, now)
        case Stranding():
            return _to_strand(goal, solver, now)
        case Backwards():
            return _to_fill(goal, solver, now)
        case LessonJudge(lesson=lesson) if line := goal.line_from(now.position):
            text = tr("This way leads to the ring")
            if lesson.step_at(now.position).block:
                text = tr("This way clears the block")
            return Hint(Advice(text, Tone.GOOD, line))
    return _to_the_target(goal, solver, now)


def planned_hint(solver: SolverClient, round_: Round, plain: Advice | None) -> Hint:
    """The hint that follows a plan. Outside a block it says what the plain hint says."""
    now = round_.now
    plan, done = _plan_in_hand(solver, round_)
    if plan is None:
        return Hint(None, (Planned(now),))
    if not (plan.steps and plain):
        return Hint(None)
    step, advice = plan.steps[0], replace(plain, line=plan.jumps[done:])
    if not step.is_block:
        return Hint(advice)
    text, helper = tr(BLOCK_TITLES[step.kind]), step.helper
    for jump in step.jumps[:done]:
        helper = jump.end if jump.start == helper else helper
    if now.target not in (None, position_after(now.position, advice.line)):
        text = tr("{advice}. The ring is out of reach", advice=text)
    else:
        text = tr("{advice}. H is the helper", advice=text)
    return Hint(replace(advice, text=text, block=step, helper=helper))


def _plan_in_hand(solver: SolverClient, round_: Round) -> tuple[Plan | None, int]:
    """The plan whose first step is under way, and how many of that step's jumps are made."""
    positions = round_.positions
    for done in range(min(round_.cursor, _LONGEST_BLOCK - 1), 0, -1):
        earlier = positions[-1 - done]
        plan = plan_for(solver, round_.problem.at(earlier))
        jumps = plan.steps[0].jumps if plan and plan.steps else ()
        if done < len(jumps) and positions_along(earlier, jumps)[done] == round_.position:
            return plan, done
    return plan_for(solver, round_.now), 0


def bad_news(goal: Goal, problem: Problem) -> str:
    if goal.backwards:
        return tr("Filling the board is no longer possible")
    if problem.has_pattern:
        return tr("The pattern is no longer possible")
    return tr("One marble is no longer possible")


def _to_the_target(goal: Goal, solver: SolverClient, now: Problem) -> Hint:
    match solution := solver.solution(now):
        case None:
            return Hint(_best_found(solver, now), (now,))
        case Solution(Verdict.PERFECT, jumps):
            return Hint(Advice(tr("A perfect finish is still possible"), Tone.GOOD, jumps))
        case Solution(Verdict.SOLVED, jumps):
            text = tr("One marble is still possible, but not in the ring")
            if now.target is None:
                text = tr("One marble is still possible")
            return Hint(Advice(text, Tone.GOOD, jumps))
        case Solution(Verdict.UNKNOWN, best_found=()) if solver.best_found(now) is None:
            return Hint(None, (BestFound(now),))
        case Solution(Verdict.UNKNOWN):
            return Hint(_best_found(solver, now) or undecided(solution))
    line = solver.fewest_pegs(now.board, now.position)
    if now.has_pattern or (line and not line.jumps):
        return Hint(Advice(bad_news(goal, now)))
    if line is None:
        return Hint(_best_found(solver, now), (FewestPegs(now.board, now.position),))
    left = now.position.bit_count() - len(line.jumps)
    way = plural("This way leaves {spelt}", "This way leaves {spelt}", left)
    tone = Tone.GOOD if left == goal.best_pegs else Tone.PLAIN
    return Hint(Advice(best_or_found(way, line.proven), tone, line.jumps))


def _best_found(solver: SolverClient, now: Problem) -> Advice | None:
    line = solver.best_found(now)
    if not (line and line.jumps):
        return None
    left = now.position.bit_count() - len(line.jumps)
    way = plural("This way leaves {spelt}", "This way leaves {spelt}", left)
    if now.has_pattern:
        way = tr("This way comes near the pattern")
    return Advice(best_or_found(way, proven=False), line=line.jumps, stopgap=True)


def _to_par(goal: AtPar, solver: SolverClient, round_: Round) -> Hint | None:
    """None if the ring is out of reach."""
    now = round_.now
    mover = round_.played[-1].end if round_.cursor else None
    line = solver.fewest_moves(now, mover)
    if line is None:
        return Hint(None, (FewestMoves(now, mover),))
    moves = goal.moves([*round_.played, *line.jumps])
    way = plural("This way takes {count} move in all", "This way takes {count} moves in all", moves)
    tone = Tone.GOOD if goal.over_par(moves) <= 0 else Tone.PLAIN
    return Hint(Advice(best_or_found(way, line.proven), tone, line.jumps)) if line.jumps else None


def _to_strand(goal: Stranding, solver: SolverClient, now: Problem) -> Hint:
    line = solver.most_pegs(now.board, now.position)
    if line is None:
        return Hint(None, (MostPegs(now.board, now.position),))
    if not line.jumps:
        return Hint(undecided(Solution(Verdict.UNKNOWN)))
    left = now.position.bit_count() - len(line.jumps)
    way = plural("This way strands {count}", "This way strands {count}", left)
    tone = Tone.GOOD if left == goal.best_pegs else Tone.PLAIN
    return Hint(Advice(best_or_found(way, line.proven), tone, line.jumps))


def _to_fill(goal: Backwards, solver: SolverClient, now: Problem) -> Hint:
    advice, questions = _to_the_target(goal, solver, now)
    solution = solver.solution(now)
    verdict = solution.verdict if solution else Verdict.UNKNOWN
    if advice and advice.line and verdict is not Verdict.PERFECT:
        empty = now.position.bit_count() - len(advice.line)
        text = plural(
            "This way leaves {count} hole empty", "This way leaves {count} holes empty", empty
        )
        if advice.stopgap or verdict is Verdict.UNKNOWN:
            text = best_or_found(text, proven=False)
        elif empty == 1:
            text = tr("This way leaves 1 hole empty, but not the ring")
        advice = replace(advice, text=text)
    return Hint(advice, questions)


def best_or_found(claim: str, proven: bool) -> str:
    """The claim is a whole clause."""
    if proven:
        return tr("{claim}, the best possible", claim=claim)
    return tr("{claim}, the best found", claim=claim)
