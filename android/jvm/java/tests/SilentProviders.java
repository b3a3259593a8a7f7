package tests;

import static tests.Checks.assertEquals;
import static tests.Checks.assertHas;
import static tests.Checks.assertTrue;

import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import phone.CloudDocument;
import phone.Document;
import phone.Phone;
import phone.Tree;

/** Each of these waits until the app gives up. */
final class SilentProviders {
    public static void aDocumentThatNeverOpensIsGivenUp() {
        Phone.launch();
        var document = new Document("a.ron", "map");
        document.beforeOpening = mode -> new Semaphore(0).acquireUninterruptibly();
        assertHas(Importing.pick(document), "Failed", "did not answer");
        assertEquals("Picked|b.ron|other", Importing.pick(new Document("b.ron", "other")));
    }

    public static void aSlowDownloadIsNotGivenUp() {
        Phone.launch();
        var document = new CloudDocument("a.ron", Importing.LARGE);
        // Each pause is well within the limit, and the two are over it.
        Runnable pause = () -> Phone.get(() -> new Semaphore(0).tryAcquire(16, TimeUnit.SECONDS));
        document.beforeOpening = mode -> pause.run();
        document.whileDownloading = pause;
        assertEquals("Picked|a.ron|" + Importing.LARGE, Importing.pick(document));
    }

    public static void anUploadThatStallsIsNotFinishedAsHalfAFile() throws InterruptedException {
        Phone.launch();
        var document = new CloudDocument("a.ron", "old");
        var release = new Semaphore(0);
        document.whileUploading = release::acquireUninterruptibly;
        assertHas(Exporting.export(Importing.LARGE, document), "Failed", "a.ron", "did not answer");
        release.release();
        assertEquals(false, document.uploads.take());
        assertEquals("old", document.text());
    }

    public static void aVisitThatIsListedTooLateChangesNothing() throws InterruptedException {
        Tree tree = Folders.linked();
        tree.add(Folders.A, "old");
        var release = new Semaphore(0);
        tree.beforeListing = release::acquireUninterruptibly;
        assertHas(Folders.visit(tree, Folders.write(Folders.A, "old", "-"), Folders.write(Folders.B, "-", "new")), "NotVisited", "did not answer");
        tree.beforeListing = () -> {};
        release.release();
        // Nothing tells when the visit's thread has ended.
        TimeUnit.SECONDS.sleep(3);
        assertEquals(Map.of(Folders.A, "old"), tree.contents());
        assertTrue(tree.deleted.isEmpty(), "nothing was made, even for a moment");
    }

    public static void aLevelThatOpensTooLateKeepsItsContents() throws InterruptedException {
        Tree tree = Folders.linked();
        Document level = tree.add(Folders.A, "old");
        var release = new Semaphore(0);
        level.beforeOpening = mode -> release.acquireUninterruptibly(mode.equals("r") ? 0 : 1);
        assertHas(Folders.visit(tree, Folders.write(Folders.A, "old", "second")), "NotVisited", "did not answer");
        assertHas(Folders.visit(tree, Folders.write(Folders.A, "old", "third")), "Visited", "refused " + Folders.A, "the last change");
        release.release();
        assertTrue(level.writers.take().closedWith.join() != null, "it was closed with an error");
        assertEquals("old", level.text());
    }

    public static void aLevelThatIsCreatedTooLateIsRemoved() throws InterruptedException {
        Tree tree = Folders.linked();
        var release = new Semaphore(0);
        tree.naming = name -> {
            release.acquireUninterruptibly();
            return name;
        };
        assertHas(Folders.visit(tree, Folders.write(Folders.A, "-", "new")), "NotVisited", "did not answer");
        release.release();
        assertEquals("", tree.deleted.take().text());
        assertEquals(Map.of(), tree.contents());
    }

    public static void aDocumentThatOpensTooLateKeepsItsContents() throws InterruptedException {
        Phone.launch();
        var document = new Document("a.ron", "");
        String first = Exporting.export("first", document);
        document.writers.take();
        var release = new Semaphore(0);
        document.beforeOpening = mode -> release.acquireUninterruptibly(mode.equals("r") ? 0 : 1);
        assertHas(Exporting.again("second", first), "Failed", "did not answer");
        assertHas(Exporting.again("third", first), "Failed", "the last export");
        release.release();
        assertTrue(document.writers.take().closedWith.join() != null, "it was closed with an error");
        assertEquals("first", document.text());
    }
}
