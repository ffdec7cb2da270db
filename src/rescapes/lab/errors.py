"""What can be wrong with a batch or a training run."""

from rescapes.core.errors import Cause


class Mistake(Cause):
    OTHER_START = (
        "{file} goes on from other weights than --start's: leave --start out, "
        "or choose another --folder"
    )
    WEIGHTS_EXIST = "{file} would be overwritten: give it as --start, or choose another --folder"
    ALREADY_TRAINED = "{file} has had {count:# game|# games}, which --games includes: ask for more"
    TOO_MANY_BOTS = "there are {count} bots for {players:# seat|# seats}"
    NO_RIVALS_GIVEN = (
        "each bot would only play itself: name a rival too, as in --bot A,B --compare C"
    )
    NOT_SWEPT = "'{word}' can't be swept: {game} has {fields}"
    EMPTY_LIST = "{field} needs one value at least"
    SWEPT_TWICE = "{field} is swept twice: give all its values at once, with commas"
    SAME_SETTING = "the sweep has {setting} twice, which would count its deals twice"
    NO_SUCH_GAME = "the batch has no game {number}: its games go from 0 to {last}"
    SWEPT_AND_GIVEN = "{field} is swept, so it can't be given too"
    JOBS_AND_SCHEDULER = "a batch runs on local jobs or on a scheduler, not on both"
    NO_SCHEDULER = "no Dask scheduler answers at {address}: check the address, and that it runs"
    NO_WORKERS = "the scheduler at {address} has no worker: start one with 'dask worker {address}'"
    WORKER_DIED = "a worker died, perhaps out of memory or in a bot's crash: try with --jobs 1"
    NOT_A_RESULTS_NAME = "the results' file must end in .csv or .jsonl"
    RESULTS_EXIST = "{file} already has results: add --resume to go on, or choose another name"
    FILE_IN_USE = "another run is writing to {file}: wait for it to end, or stop it"
    NOT_A_REPORT = "a report would overwrite {file}: give it a new name, ending in .html"
    NOT_REPEATED = (
        "game {number} ends otherwise when played again, so it has no record to keep: "
        "does a bot depend on more than its seed?"
    )
    POSITION_AND_OPTIONS = "a position has its own options, so {field} can't be given with it"
    TEAMS_OF_ONE_SIZE = "teams are swept for one number of players, with no roles given"
    LUCK_AMONG_RIVALS = "luck is measured only in the cooperative games"
    CANNOT_READ = "{place}: this is not a row of a batch"
    SEVERAL_GAMES = "these rows are of {games}: summarize one game at a time"
    REPEATED_ROW = "row {row} of batch {batch} is given twice, which would count its game twice"
    CANNOT_RESUME = "{place}: {cause}"
    OTHER_RESULTS = "this game is not of this batch: did an option or a bot change?"
    ROW_OUT_OF_ORDER = "row {row} should come here: sort the file by its column 'row'"
    NOT_A_ROW = "this line is not one of a batch's, so the file can't be resumed"
    BAD_CELL = "{field} can't be '{text}'"
    RESULTS_NOT_UTF8 = "this is not UTF-8 text: save the file again as UTF-8"
