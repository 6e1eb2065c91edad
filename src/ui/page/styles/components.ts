// Every style sheet that lies beside a component. The landing screen's is loaded by the SPA alone.
import.meta.glob(['../../**/*.css', '!../../page/styles/*', '!../../spa/*'], { eager: true });
