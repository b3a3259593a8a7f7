package tests;

import static tests.Checks.assertEquals;
import static tests.Checks.assertHas;
import static tests.Checks.assertTrue;

import android.content.Intent;
import android.database.MatrixCursor;
import android.os.Bundle;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import phone.Document;
import phone.Editor;
import phone.Phone;
import phone.Tree;

final class Folders {
    static final String A = "a.voxpad.ron", B = "성 🏰.voxpad.ron", PROJECT = "voxpad.project.ron";

    private static final int READ_AND_WRITE = Intent.FLAG_GRANT_READ_URI_PERMISSION | Intent.FLAG_GRANT_WRITE_URI_PERMISSION;

    public static void aPickedFolderIsKeptWithItsName() {
        Phone.launch();
        var tree = new Tree("My game");
        Intent picker = pick(tree);
        assertEquals("FolderPicked|" + tree.uri + "|My game", Editor.nextEvent());
        assertEquals(READ_AND_WRITE, tree.lastingAccess);
        assertEquals("android.intent.action.OPEN_DOCUMENT_TREE", picker.getAction());
        assertEquals(null, picker.type);
        assertEquals(Set.of(), picker.categories);
    }

    public static void aPickerThatGivesNothingIsCancelled() {
        Phone.launch();
        Editor.call("pick folder");
        Phone.activity.deliver(Phone.nextActivity().request(), Phone.RESULT_CANCELED, null);
        assertEquals("Cancelled", Editor.nextEvent());
    }

    public static void aFolderWithNoLastingAccessIsAFailure() {
        Phone.launch();
        var tree = new Tree("game");
        tree.offersLastingAccess = false;
        pick(tree);
        assertHas(Editor.nextEvent(), "Failed", "keep access", "No persistable grant");
    }

    public static void aFolderPickedForAnEarlierProcessStillArrives() throws Exception {
        Path library = Path.of(System.getProperty("java.library.path"));
        String request = Runner.inNewProcess(Phone.folder("earlier"), library, "Folders.printRequest");
        Phone.launch(new Intent("android.intent.action.MAIN"), new Bundle());
        var tree = new Tree("game");
        Phone.activity.deliver(Integer.parseInt(request), Phone.RESULT_OK, tree.asResult());
        assertEquals("FolderPicked|" + tree.uri + "|game", Editor.nextEvent());
        assertEquals(READ_AND_WRITE, tree.lastingAccess);
    }

    public static void onlyTheProjectsFilesAreRead() {
        Tree tree = linked();
        assertEquals(visited(), visit(tree));
        tree.add(A, "level");
        tree.add(PROJECT, "project");
        tree.add("README.md", "words").beforeOpening = Folders::mustNotOpen;
        tree.folders.add("folder.voxpad.ron");
        assertEquals(visited(file(A, "level"), file(PROJECT, "project")), visit(tree));
    }

    public static void aKnownFileIsNotReadAgain() {
        Tree tree = linked();
        tree.add(A, "same").beforeOpening = Folders::mustNotOpen;
        tree.add(B, "longer");
        assertEquals(
                visited(A + ",4," + Tree.TIME + ",known", file(B, "longer")),
                visit(tree, known(A, 4, Tree.TIME), known(B, 4, Tree.TIME)));
    }

    public static void aFileWithNoSizeOrTimeIsAlwaysRead() {
        Tree tree = linked();
        tree.columns = List.of("document_id", "_display_name");
        tree.add(A, "level");
        assertEquals(visited(A + ",0,0,level", B + ",0,0,new"), visit(tree, known(A, 0, 0), write(B, "-", "new")));
    }

    public static void aFileThatCannotBeReadIsListedWithTheCause() {
        Tree tree = linked();
        tree.add(A, "level").crashes = true;
        tree.add(B, "other");
        assertHas(visit(tree), "Visited", "unread: the app that holds it did not answer", file(B, "other"));
    }

    public static void filesAreCreatedReplacedAndRemoved() {
        Tree tree = linked();
        assertEquals(visited(file(B, "a long first version")), visit(tree, write(B, "-", "a long first version")));
        assertEquals(visited(file(B, "second")), visit(tree, write(B, "a long first version", "second")));
        assertEquals(Map.of(B, "second"), tree.contents());
        assertEquals(visited(), visit(tree, write(B, "second", "-")));
        assertEquals(Map.of(), tree.contents());
    }

    public static void aWriteIsLeftUndoneIfTheFileHasChanged() {
        Tree tree = linked();
        tree.add(A, "theirs");
        for (String step : List.of(write(A, "old", "ours"), write(A, "-", "ours"), write(A, "old", "-"), write(B, "old", "ours"))) {
            assertEquals(visited(file(A, "theirs")), visit(tree, step));
        }
    }

    public static void aReadOnlyFolderRefusesEachWriteAndIsStillRead() {
        Tree tree = linked();
        tree.readOnly = true;
        tree.add(A, "level");
        tree.add(PROJECT, "project");
        assertEquals(
                visited("refused " + A + ": Unsupported mode: wt", "refused " + B + ": Create not supported",
                        "refused " + PROJECT + ": Delete not supported", file(A, "level"), file(PROJECT, "project")),
                visit(tree, write(A, "level", "new"), write(B, "-", "new"), write(PROJECT, "project", "-")));
    }

    public static void aFolderThatIsGoneOrRevokedIsNotAnEmptyOne() {
        Tree tree = linked();
        tree.add(A, "level");
        tree.gone = true;
        assertHas(visit(tree), "NotVisited", "gone");
        tree.listsEvenIfGone = true;
        assertHas(visit(tree), "NotVisited", "gone");
        tree.gone = false;
        tree.revoked = true;
        assertHas(visit(tree), "NotVisited", "Permission Denial");
    }

    public static void aFolderThatIsLoadingOrOfflineIsNotWrittenTo() {
        Tree tree = linked();
        tree.extras = Map.of("loading", true);
        assertHas(visit(tree, write(A, "-", "new")), "NotVisited", "still loading");
        tree.extras = Map.of("error", "No network");
        assertEquals("NotVisited|No network", visit(tree, write(A, "-", "new")));
        tree.extras = Map.of("loading", false);
        assertEquals(visited(), visit(tree));
    }

    public static void aListThatBreaksOffIsAFailure() {
        Tree tree = linked();
        tree.add(A, "level");
        tree.add(B, "other");
        tree.cursors = columns -> new MatrixCursor(columns) {
            @Override
            public boolean moveToPosition(int position) {
                return position == 0 && super.moveToPosition(position);
            }
        };
        assertHas(visit(tree), "NotVisited", "only a part");
    }

    public static void aLongListDoesNotHoldOnToItsRows() {
        Tree tree = linked();
        for (int i = 0; i < 1000; i++) tree.folders.add("folder " + i);
        tree.add(A, "level");
        List<WeakReference<String>> cells = new ArrayList<>();
        var held = new AtomicLong(-1);
        tree.cursors = columns -> new MatrixCursor(columns) {
            @Override
            public String getString(int column) {
                String copy = new String(super.getString(column));
                cells.add(new WeakReference<>(copy));
                return copy;
            }

            @Override
            public void close() {
                System.gc();
                held.set(cells.stream().filter(cell -> cell.get() != null).count());
                super.close();
            }
        };
        assertEquals(visited(file(A, "level")), visit(tree));
        assertEquals(0L, held.get());
    }

    public static void aNameThatIsThereTwiceIsNeitherReadNorChanged() {
        Tree tree = linked();
        Document first = tree.add(A, "one"), second = tree.add(A, "one");
        String cause = "the folder has more than one file with this name";
        for (String bytes : List.of("new", "-")) {
            assertEquals(visited("refused " + A + ": " + cause, A + ",0,0,unread: " + cause), visit(tree, write(A, "one", bytes)));
        }
        assertEquals(visited(A + ",0,0,unread: " + cause), visit(tree, known(A, 3, Tree.TIME)));
        assertTrue(first.exists() && second.exists(), "both stay");
        assertEquals("oneone", first.text() + second.text());
    }

    public static void aFileThatItsProviderRenamesOrDoesNotMakeIsRefused() {
        Tree tree = linked();
        tree.naming = name -> name + ".bin";
        assertHas(visit(tree, write(A, "-", "new")), "Visited", "refused " + A, A + ".bin");
        tree.naming = name -> null;
        assertEquals(visited("refused " + A + ": the app that holds it refused"), visit(tree, write(A, "-", "new")));
        assertEquals(Map.of(), tree.contents());
    }

    public static void anotherFileThatIsGivenAsTheNewOneStays() {
        Tree tree = linked();
        tree.reusesFiles = true;
        tree.add("A.voxpad.ron", "theirs");
        assertHas(visit(tree, write(A, "-", "new")), "Visited", "refused " + A, "already has");
        assertEquals(Map.of("A.voxpad.ron", "theirs"), tree.contents());
    }

    public static void aFailedWriteLeavesWhatWasThereBefore() {
        Tree tree = linked();
        Document level = tree.add(A, "old");
        Phone.fillDiskAt(100_000);
        String found = visit(tree, write(A, "old", Importing.LARGE), write(B, "-", Importing.LARGE), write(PROJECT, "-", "fits"));
        assertHas(found, "Visited", "refused " + A + ": File too large", "refused " + B + ": File too large");
        assertEquals(Map.of(A, "old", PROJECT, "fits"), tree.contents());
        assertTrue(level.writers.remove().closedWith.join() != null, "it was closed with an error");
    }

    public static void aVisitLeavesAnOpenPickerAlone() {
        Tree tree = linked();
        Editor.call("pick");
        assertEquals(visited(), visit(tree));
        Phone.choose(new Document("a.ron", "map"));
        assertEquals("Picked|a.ron|map", Editor.nextEvent());
    }

    static void printRequest() {
        Phone.launch();
        Editor.call("pick folder");
        System.out.print(Phone.nextActivity().request());
    }

    /** Starts the app, with a folder that an earlier run picked. */
    static Tree linked() {
        Phone.launch();
        return new Tree("game");
    }

    static String visit(Tree tree, String... steps) {
        List<String> words = new ArrayList<>(List.of("visit", tree.uri.toString()));
        words.addAll(List.of(steps));
        Editor.call(words.toArray(String[]::new));
        return Editor.nextEvent();
    }

    /** "-" stands for no file. */
    static String write(String name, String expected, String text) {
        return String.join(",", "write", name, expected, text);
    }

    private static String known(String name, long size, long time) {
        return "known," + name + "," + size + "," + time;
    }

    private static String visited(String... parts) {
        return "Visited|" + String.join("|", parts);
    }

    private static String file(String name, String text) {
        return name + "," + text.length() + "," + Tree.TIME + "," + text;
    }

    private static Intent pick(Tree tree) {
        Editor.call("pick folder");
        Phone.Started picker = Phone.nextActivity();
        Phone.activity.deliver(picker.request(), Phone.RESULT_OK, tree.asResult());
        return picker.intent();
    }

    /** Whatever is printed fails the test. */
    private static void mustNotOpen(String mode) {
        System.out.println("A file was opened for nothing.");
    }
}
